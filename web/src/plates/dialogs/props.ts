import type { View } from "../protocol";

export interface PlatesDialogProps {
  view: View;
  onClose(): void;
}
