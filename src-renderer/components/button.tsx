import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'plain' | 'primary' | 'quiet';
  icon?: LucideIcon;
}

export function Button({ variant = 'plain', icon: Icon, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" {...rest} className={`button ${variant}`}>
      {Icon && <Icon size={14} aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return <Button variant="quiet" aria-label={label} title={label} {...rest} />;
}

/** A button that reads as a link within text. */
export function Link({ className = '', ...rest }: ComponentProps<'button'>): ReactNode {
  return <button type="button" {...rest} className={`link ${className}`} />;
}
