import { weightsFilePath } from '../../repository/paths';
import type { Migration } from '../../repository/schemas/migrationSchema';

/** Each team owns its weights, and the platform team everything. */
export function codeownersFile({ platform, teams }: Migration): string {
  const rules = [...teams].map(([name, { github }]) => {
    const owners = new Set([github, platform.github]);
    return `/${weightsFilePath('*', name)} ${[...owners].join(' ')}\n`;
  });
  return `# The last matching line wins. Every owner needs write access to this repository.
* ${platform.github}

# The platform team co-owns the weights, so that its on-call can approve a rollback.
${rules.join('')}`;
}
