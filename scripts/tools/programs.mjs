/**
 * The programs that the lab and the test suites run. `debian` or `conda` names the package to fetch,
 * in that order, and `file` the program in it. One that the user has is taken if it is `oldest` or newer.
 */
export const PROGRAMS = {
  etcd: { conda: 'etcd=3.4', oldest: '3.4' },
  'kube-apiserver': { conda: 'kubernetes-server=1.34', oldest: '1.31' },
  'kube-controller-manager': {
    conda: 'kubernetes-server=1.34',
    oldest: '1.31',
  },
  kubectl: {
    conda: 'kubernetes-client=1.34',
    oldest: '1.30',
    versionArgs: ['version', '--client'],
  },
  // Neither conda-forge nor Debian before 14 has version 3.
  prometheus: {
    debian: 'prometheus/forky',
    conda: 'prometheus=2.34',
    oldest: '2.34',
  },
  'prometheus-2.34': {
    conda: 'prometheus=2.34',
    file: 'prometheus',
    oldest: '2.34',
  },
  // conda-forge's Prometheus comes without it.
  promtool: { debian: 'prometheus', oldest: '2.34' },
  'victoria-metrics': { debian: 'victoria-metrics', oldest: '1.79' },
  kustomize: {
    conda: 'kustomize=5.8',
    oldest: '5.0',
    versionArgs: ['version'],
  },
  // Before 1.23, nginx cannot join repeated header lines.
  nginx: { conda: 'nginx=1.31', oldest: '1.23', versionArgs: ['-v'] },
  traefik: { conda: 'traefik=3.7', oldest: '3.0', versionArgs: ['version'] },
  actionlint: { conda: 'actionlint', oldest: '1.7' },
  postgres: { conda: 'postgresql', oldest: '14.0' },
  initdb: { conda: 'postgresql', oldest: '14.0' },
};
