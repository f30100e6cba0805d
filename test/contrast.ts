const CHANNEL_WEIGHTS = [0.2126, 0.7152, 0.0722];

function luminance(hex: string): number {
  return CHANNEL_WEIGHTS.reduce((sum, weight, channel) => {
    const value = parseInt(hex.slice(1 + channel * 2, 3 + channel * 2), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
}

/** WCAG's contrast ratio of two `#rrggbb` colours. */
export function contrast(first: string, second: string): number {
  const ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
  return Math.max(ratio, 1 / ratio);
}
