export type Address = string | URL;

export const isAddress = (source: unknown): source is Address => typeof source === 'string' || source instanceof URL;

// Node's entry teaches these paths.
export const files = {
  async read(address: Address): Promise<Uint8Array<ArrayBuffer>> {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${String(address)}: the server answered ${String(response.status)}`);
    return new Uint8Array(await response.arrayBuffer());
  },

  /** A request resolves `address` as fetch() would. */
  beside: (address: Address, name: string): Address => new URL(name, new Request(address).url),
};
