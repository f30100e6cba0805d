import type { ReactNode } from 'react';
import { changeDeviceSettings, useDeviceSetting, type DeviceSettings } from '@/client/device-settings';
import { Switch } from '@/components/ui/Switch';
import { toast } from '@/components/ui/toast';
import { prefersReducedMotion } from '../stack/card-motion';

interface AsksPermission {
  requestPermission?: () => Promise<PermissionState>;
}

/** iOS only asks in answer to a tap, so this must run straight from one. */
async function turnTiltOn(): Promise<void> {
  const asking = (DeviceOrientationEvent as AsksPermission).requestPermission?.();
  changeDeviceSettings({ tilt: true });
  if (!asking || (await asking.catch(() => 'denied')) === 'granted') return;
  changeDeviceSettings({ tilt: false });
  toast('Tilt needs access to motion. Allow it in your browser’s settings.', { tone: 'error' });
}

function tiltObstacle(): string | undefined {
  if (prefersReducedMotion()) return 'Off, because this device asks for reduced motion.';
  if (!isSecureContext) return 'Browsers allow this only over HTTPS.';
  return 'DeviceOrientationEvent' in window ? undefined : 'This browser cannot sense tilt.';
}

export function DeviceSwitches(): ReactNode {
  const obstacle = tiltObstacle();
  const isTilting = useDeviceSetting('tilt');
  return (
    <>
      <DeviceSwitch
        name="requestAtOnce"
        label="Request on a right swipe"
        hint="Skips the question. Undo takes it back."
      />
      <Switch
        label="Tilt parallax"
        hint={obstacle ?? 'The cards shift as you tilt the phone.'}
        checked={isTilting && !obstacle}
        disabled={Boolean(obstacle)}
        onChange={(isOn) => (isOn ? turnTiltOn() : changeDeviceSettings({ tilt: false }))}
      />
      {'vibrate' in navigator && <DeviceSwitch name="vibration" label="Vibration" hint="A short buzz as you swipe." />}
      <DeviceSwitch
        name="firstHighlightOnly"
        label="Light each rule only the first time"
        hint="For when you know what they do."
      />
      <DeviceSwitch name="letterKeys" label="Letter shortcuts" hint="Z, R, L and ?. Arrows always work." />
    </>
  );
}

function DeviceSwitch({ name, ...words }: { name: keyof DeviceSettings; label: string; hint: string }): ReactNode {
  const isOn = useDeviceSetting(name);
  return <Switch {...words} checked={isOn} onChange={(next) => changeDeviceSettings({ [name]: next })} />;
}
