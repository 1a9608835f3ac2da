import "reflect-metadata";
import { container, instanceCachingFactory } from "tsyringe";

/** Gives a part by its name. Each part is built once, when it is first asked for. */
export type GetPart<Parts> = <Name extends keyof Parts & string>(name: Name) => Parts[Name];

type OnClose = (close: () => unknown) => void;

/** How each part is built. `Needs` are the parts that the factories may ask for. */
export type Factories<Parts, Needs = Parts> = {
  readonly [Name in keyof Parts]: (get: GetPart<Needs>, onClose: OnClose) => Parts[Name];
};

/** Runs `work` with these parts, and closes them however it ends. */
export async function withContainer<Parts, Result>(
  factories: Factories<Parts>,
  work: (get: GetPart<Parts>) => Promise<Result>,
): Promise<Result> {
  // A child, so that nothing is added to the container of a program that embeds evalkit.
  const child = container.createChildContainer();
  const get: GetPart<Parts> = (name) => child.resolve(name);
  const closers: (() => unknown)[] = [];
  const onClose: OnClose = (close) => void closers.push(close);
  for (const name in factories)
    child.register(name, { useFactory: instanceCachingFactory(() => factories[name](get, onClose)) });
  try {
    return await work(get);
  } finally {
    await Promise.allSettled(closers.map(async (close) => close()));
  }
}
