import {
  RouterLink,
  type RouterLinkProps,
} from '@backstage/frontend-plugin-api';
import text from './text.module.css';

/** A link in the size and weight of the text around it. `standalone` leaves out its underline. */
export function TextLink({
  standalone,
  ...props
}: RouterLinkProps & { standalone?: boolean }) {
  return (
    <RouterLink {...props} className={text.link} data-standalone={standalone} />
  );
}
