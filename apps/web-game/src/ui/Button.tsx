import type { ComponentProps } from 'react';
import { Icon, type IconSource } from './Icon';

interface Look {
  variant?: 'plain' | 'primary' | 'quiet';
  icon?: IconSource;
  /** The name of a button that shows only its icon. */
  label?: string;
}

function classesOf(variant: string, iconOnly: boolean, extra = ''): string {
  return `button button-${variant} ${iconOnly ? 'button-round' : ''} ${extra}`;
}

export function Button(props: Look & ComponentProps<'button'>) {
  const { variant = 'plain', icon, label, className, children, ...rest } = props;
  return (
    <button
      type="button"
      className={classesOf(variant, !children, className)}
      aria-label={label}
      title={label}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function LinkButton(props: Look & ComponentProps<'a'>) {
  const { variant = 'plain', icon, label, className, children, href, ...rest } = props;
  return (
    <a
      href={href}
      className={classesOf(variant, !children, className)}
      aria-label={label}
      title={label}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
