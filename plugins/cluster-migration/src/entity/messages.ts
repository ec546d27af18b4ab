/** The text of the entity tab. */
export const entityMessages = {
  tab: 'Migration',
  absent: {
    title: '{{name}} is not in the migration',
    description:
      'No app named {{app}} was found in the weights repository or among the clusters’ routes. If it goes by another name there, give this entity the annotation {{annotation}}.',
    unnamed: 'To link it to an app, give it the annotation {{annotation}}.',
  },
  other: {
    title: 'The app {{app}} belongs to another entity',
    description:
      'It is linked to {{entity}}. If this entity is a different app, name that app in the annotation {{annotation}}.',
    action: 'See the app {{app}}',
  },
} as const;
