import { useSidebarOpenState } from '@backstage/core-components';
import { configApiRef, useApi } from '@backstage/core-plugin-api';
import { RouterLink } from '@backstage/frontend-plugin-api';
import logo from '../public/favicon.svg';
import styles from './SidebarLogo.module.css';

/** The app's icon and, while the sidebar is open, its title. */
export function SidebarLogo() {
  const { isOpen } = useSidebarOpenState();
  const title =
    useApi(configApiRef).getOptionalString('app.title') ?? 'Backstage';

  return (
    <RouterLink href="/" className={styles.logo} aria-label={`${title} home`}>
      <img src={logo} alt="" width={32} height={32} />
      {isOpen && title}
    </RouterLink>
  );
}
