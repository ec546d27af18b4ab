/** The text of the frame around the views. */
export const pageMessages = {
  title: 'Cluster Migration',
  apps: 'Apps',
  callers: 'Callers',
  environment: 'Environment',
  noEnvironment: {
    title: 'There is no environment named “{{name}}”',
    description: 'It may have been renamed. Choose one of these.',
  },
  noEnvironments: {
    title: 'No environment is configured',
    description:
      'Add one under clusterMigration.environments in the backend’s configuration.',
  },
  notFound: 'There is no such page',
} as const;
