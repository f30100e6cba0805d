import { useSyncExternalStore } from 'react';
import { deviceStorage } from './device-storage';

const DEFAULTS = {
  tilt: false,
  vibration: true,
  letterKeys: true,
  firstHighlightOnly: false,
  rulesCollapsed: false,
  requestAtOnce: false,
};

/** Settings that suit one phone or computer, and so never reach the server. */
export type DeviceSettings = typeof DEFAULTS;

const listeners = new Set<() => void>();
let settings: DeviceSettings | undefined;

export function deviceSettings(): DeviceSettings {
  return (settings ??= { ...DEFAULTS, ...deviceStorage.read<Partial<DeviceSettings>>('settings') });
}

export function changeDeviceSettings(change: Partial<DeviceSettings>): void {
  settings = { ...deviceSettings(), ...change };
  deviceStorage.write('settings', settings);
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useDeviceSetting(name: keyof DeviceSettings): boolean {
  return useSyncExternalStore(
    subscribe,
    () => deviceSettings()[name],
    () => DEFAULTS[name],
  );
}
