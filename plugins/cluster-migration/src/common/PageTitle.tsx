import { Text } from '@backstage/ui';
import type { ReactNode } from 'react';
import text from './text.module.css';
import { Toolbar } from './Toolbar';

interface PageTitleProps {
  title: ReactNode;
  subtitle?: ReactNode;
  controls?: ReactNode;
}

/** The top of a view: what it shows, and the controls that apply to all of it. */
export function PageTitle({ title, subtitle, controls }: PageTitleProps) {
  return (
    <Toolbar end={controls}>
      <div>
        <Text as="h2" variant="title-x-small" weight="bold">
          {title}
        </Text>
        <p className={text.note}>{subtitle}</p>
      </div>
    </Toolbar>
  );
}
