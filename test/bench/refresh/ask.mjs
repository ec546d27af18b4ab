/** Sends a query as the tap lists it, and resolves to the reply's bytes. */
export async function ask(url, { body, encoding }) {
  const reply = await fetch(`${url}/api/v1/query`, {
    method: 'POST',
    headers: encoding && { 'accept-encoding': encoding },
    body: new URLSearchParams(body),
  });
  const bytes = Buffer.from(await reply.arrayBuffer());
  if (!reply.ok) {
    throw new Error(`Prometheus answered ${bytes} to ${JSON.stringify(body)}`);
  }
  return bytes;
}
