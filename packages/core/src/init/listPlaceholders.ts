import { MIGRATION_FILE } from '../repository/paths';
import type { RepositoryFiles } from '../repository/types';
import { WORKFLOW_FILE } from './files/workflowFile';
import { PLACEHOLDER_REPOSITORY } from './InitOptions';

const PLACEHOLDERS = [
  {
    file: MIGRATION_FILE,
    sign: '.example.com',
    task: `Replace the example load balancers in ${MIGRATION_FILE}, and check each team's namespace and owners.`,
  },
  {
    file: MIGRATION_FILE,
    sign: '@OWNER/',
    task: `Replace OWNER with your GitHub organisation in ${MIGRATION_FILE} and .github/CODEOWNERS.`,
  },
  {
    file: WORKFLOW_FILE,
    sign: PLACEHOLDER_REPOSITORY,
    task: `Replace ${PLACEHOLDER_REPOSITORY}, in lower case, in ${WORKFLOW_FILE} and flux/*/*/bootstrap.yaml.`,
  },
  {
    file: WORKFLOW_FILE,
    sign: 'vars.CLUSTER_MIGRATION_CLI',
    task: "Set the repository variable CLUSTER_MIGRATION_CLI to the CLI's tarball or git URL.",
  },
  {
    file: WORKFLOW_FILE,
    sign: 'secrets.REGISTRY_PASSWORD',
    task: 'Set the secrets REGISTRY_USERNAME and REGISTRY_PASSWORD.',
  },
];

/** What people must still fill in, for these newly written files to work. */
export function listPlaceholders(files: RepositoryFiles): string[] {
  return PLACEHOLDERS.filter(it => files.get(it.file)?.includes(it.sign)).map(
    it => it.task,
  );
}
