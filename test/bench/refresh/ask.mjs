/** Sends an instant query's form, and resolves to the reply's bytes. */
export async function ask(url, body) {
  const reply = await fetch(`${url}/api/v1/query`, {
    method: 'POST',
    body: new URLSearchParams(body),
  });
  const bytes = Buffer.from(await reply.arrayBuffer());
  if (!reply.ok) {
    throw new Error(`Prometheus answered ${bytes} to ${JSON.stringify(body)}`);
  }
  return bytes;
}
