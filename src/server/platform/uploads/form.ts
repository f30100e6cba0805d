import { Refusal } from '@/contracts/errors';

/** The body is the file, unless it came as a form (`curl -F`), whose boundary lines would read as books. */
export async function fileInUpload(body: Uint8Array, contentType?: string | null): Promise<Uint8Array> {
  if (!contentType?.startsWith('multipart/form-data') || String.fromCharCode(...body.subarray(0, 2)) !== '--')
    return body;
  const form = await new Response(new Uint8Array(body), { headers: { 'content-type': contentType } })
    .formData()
    .catch(() => null);
  const file = [...(form?.values() ?? [])].find((value) => typeof value !== 'string');
  if (!file) throw new Refusal(400, 'invalid_input', 'The form holds no file. Send the file itself as the body.');
  return new Uint8Array(await file.arrayBuffer());
}
