import { type ButtonHTMLAttributes, h, type JSX } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";
import "./button.css";

type Attributes = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class"> & { class?: string };

interface ButtonProps extends Attributes {
  kind?: "plain" | "primary" | "quiet";
  small?: boolean;
  icon?: IconName;
  /** Makes it a link that looks like a button. */
  href?: string;
}

export function Button({ kind = "plain", small, icon, children, ...rest }: ButtonProps): JSX.Element {
  const isLink = rest.href !== undefined;
  const look = classes("button", `button-${kind}`, small && "button-small", rest.class);
  const attributes = { type: isLink ? undefined : "button", ...rest, class: look };
  return h(isLink ? "a" : "button", attributes as object, icon && <Icon name={icon} />, children);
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
