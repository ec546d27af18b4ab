import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Certificate {
  certFile: string;
  keyFile: string;
}

/** Makes a certificate with openssl. Without an issuer, it is a CA's. */
export function makeCertificate(
  folder: string,
  name: string,
  leaf?: { issuer: Certificate; hosts: string[] },
): Certificate {
  const certFile = join(folder, `${name}.crt`);
  const keyFile = join(folder, `${name}.key`);
  const openssl = (...args: string[]) =>
    execFileSync('openssl', args, { stdio: 'pipe' });
  const request = [
    'req',
    '-newkey',
    'rsa:2048',
    '-nodes',
    '-keyout',
    keyFile,
    '-subj',
    `/CN=${name}`,
  ];
  const output = ['-days', '1', '-sha256', '-out', certFile];

  if (leaf) {
    const [csr, extensions] = [`${certFile}.csr`, `${certFile}.ext`];
    writeFileSync(
      extensions,
      `subjectAltName=${leaf.hosts.map(it => `DNS:${it}`)}`,
    );
    openssl(...request, '-out', csr);
    openssl(
      ...[
        'x509',
        '-req',
        '-in',
        csr,
        '-extfile',
        extensions,
        '-set_serial',
        '1',
      ],
      ...[
        '-CA',
        leaf.issuer.certFile,
        '-CAkey',
        leaf.issuer.keyFile,
        ...output,
      ],
    );
  } else {
    openssl(...request, '-x509', ...output);
  }
  return { certFile, keyFile };
}
