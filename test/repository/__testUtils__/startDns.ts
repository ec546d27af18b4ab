import { createSocket } from 'node:dgram';
import { once } from 'node:events';

const HEADER_BYTES = 12;
const TYPE_A = 1;

/** A DNS server on loopback that gives every name the one IPv4 address in `answer`. */
export async function startDns() {
  const socket = createSocket('udp4');
  socket.bind(0, '127.0.0.1');
  await once(socket, 'listening');
  const dns = {
    address: `127.0.0.1:${socket.address().port}`,
    answer: '127.0.0.1',
    stop: () => void socket.close(),
  };

  socket.on('message', (query, from) => {
    const typeAt = query.indexOf(0, HEADER_BYTES) + 1;
    const isA = query.readUInt16BE(typeAt) === TYPE_A;
    // The name by reference, type A, class IN, one second to live, four bytes.
    const record = [0xc0, HEADER_BYTES, 0, 1, 0, 1, 0, 0, 0, 1, 0, 4];
    const reply = Buffer.concat([
      query.subarray(0, 2),
      Buffer.from([0x81, 0x80, 0, 1, 0, Number(isA), 0, 0, 0, 0]),
      query.subarray(HEADER_BYTES, typeAt + 4),
      Buffer.from(isA ? [...record, ...dns.answer.split('.').map(Number)] : []),
    ]);
    socket.send(reply, from.port, from.address);
  });
  return dns;
}
