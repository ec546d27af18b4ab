import { Link, type LinkProps } from '@backstage/ui';
import text from './text.module.css';

/** A link in the size and weight of the text around it. */
export function TextLink(props: LinkProps) {
  return <Link {...props} className={text.link} />;
}
