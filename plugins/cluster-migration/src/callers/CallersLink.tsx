import { useRouteRef } from '@backstage/core-plugin-api';
import type { ReactNode } from 'react';
import { TextLink } from '../common/TextLink';
import { callersRouteRef } from '../routes';

interface CallersLinkProps {
  environment: string;
  app: string;
  /** For a link whose text says too little alone. */
  label?: string;
  children: ReactNode;
}

/** A link to the callers of one app. */
export function CallersLink({
  environment,
  app,
  label,
  children,
}: CallersLinkProps) {
  const callersRoute = useRouteRef(callersRouteRef);

  return (
    <TextLink
      href={`${callersRoute()}?${new URLSearchParams({ env: environment, app })}`}
      aria-label={label}
    >
      {children}
    </TextLink>
  );
}
