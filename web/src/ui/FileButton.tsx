import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface FileButtonProps {
  accept?: string;
  small?: boolean;
  onFile(file: File): void;
  children: ComponentChildren;
}

export function FileButton({ accept, small, onFile, children }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const onPick = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Otherwise picking the same file again would be no change.
    input.value = "";
  };
  return (
    <>
      <Button small={small} icon="upload" onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input
        ref={picker}
        type="file"
        accept={accept}
        hidden
        onChange={(event) => onPick(event.currentTarget)}
      />
    </>
  );
}
