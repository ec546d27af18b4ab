import { useRouteRef } from '@backstage/core-plugin-api';
import {
  entityRouteParams,
  entityRouteRef,
} from '@backstage/plugin-catalog-react';
import type { ReactNode } from 'react';
import { TextLink } from '../common/TextLink';

/** A link to an entity's page in the catalog. */
export function EntityLink({
  entityRef,
  children,
}: {
  entityRef: string;
  children?: ReactNode;
}) {
  const entityRoute = useRouteRef(entityRouteRef);

  return (
    <TextLink href={entityRoute(entityRouteParams(entityRef))}>
      {children ?? entityRef}
    </TextLink>
  );
}
