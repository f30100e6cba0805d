import { Refusal } from '@/contracts/errors';
import { failureResponse } from '@/server/platform/http/failure';

function unknownRoute(): Response {
  return failureResponse(
    new Refusal(404, 'unknown_route', 'There is no such route. They are listed at /api/openapi.json.'),
  );
}

export {
  unknownRoute as GET,
  unknownRoute as POST,
  unknownRoute as PUT,
  unknownRoute as PATCH,
  unknownRoute as DELETE,
};
