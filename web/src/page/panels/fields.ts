import { find } from "../../dom";

/** A field's text, or nothing if it is blank. Throws if it breaks the field's own limits. */
export function entered(selector: string): string | undefined {
  const field = find(selector, HTMLInputElement);
  if (!field.checkValidity()) throw new Error(`${field.labels?.[0]?.textContent.trim() ?? ""}: ${field.validationMessage}`);
  return field.value.trim() || undefined;
}

export function enteredNumber(selector: string): number | undefined {
  const text = entered(selector);
  return text === undefined ? undefined : Number(text);
}

export function fill(selector: string, value: string | number): void {
  find(selector, HTMLInputElement).value = `${value}`;
}
