import type { ButtonHTMLAttributes, JSX } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";
import "./button.css";

type Attributes = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class"> & { class?: string };

interface ButtonProps extends Attributes {
  kind?: "plain" | "primary" | "quiet";
  small?: boolean;
  icon?: IconName;
}

export function Button({ kind = "plain", small, icon, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      {...rest}
      class={classes("button", `button-${kind}`, small && "button-small", rest.class)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }): JSX.Element {
  return (
    <Button
      kind="quiet"
      aria-label={label}
      title={label}
      {...rest}
      class={classes("button-icon", rest.class)}
    />
  );
}
