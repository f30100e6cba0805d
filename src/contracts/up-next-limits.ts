export const UP_NEXT_SIZE = 5;
