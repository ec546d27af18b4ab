import { Text } from '@backstage/ui';
import type { ReactNode } from 'react';
import { Toolbar } from '../common/Toolbar';

/** A titled part of an environment's card. */
export function Section({
  title,
  end,
  children,
}: {
  title: string;
  end?: ReactNode;
  children: ReactNode;
}) {
  return (
    <div>
      <Toolbar end={end}>
        <Text as="h4" variant="body-medium" weight="bold">
          {title}
        </Text>
      </Toolbar>
      {children}
    </div>
  );
}
