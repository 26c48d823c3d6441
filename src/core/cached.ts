/** Works a value out once for each object. The objects must be immutable. */
export function cached<Key extends object, Value>(workOut: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, workOut(key));
    return values.get(key)!;
  };
}
