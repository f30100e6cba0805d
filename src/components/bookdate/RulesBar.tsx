'use client';

import clsx from 'clsx';
import { ChevronsLeft, ChevronsRight } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { changeDeviceSettings, useDeviceSetting } from '@/client/device-settings';
import { IconButton } from '@/components/ui/IconButton';
import { RULE_KEYS, ruleTag } from '@/contracts/rule-labels';
import type { RuleKey, Rules } from '@/contracts/rules';
import type { Highlights } from './rules/use-rule-highlights';
import { useSlidingRow } from './rules/use-sliding-row';

interface RulesBarProps {
  rules: Rules;
  highlights?: Highlights;
  /** Called with no rule for "Standard". Without it the tags are plain labels. */
  onSelect?: (rule?: RuleKey) => void;
  /** `li`s to follow the rules. */
  children?: ReactNode;
}

export function RulesBar({ rules, highlights = {}, onSelect, children }: RulesBarProps): ReactNode {
  const row = useRef<HTMLUListElement>(null);
  const active = RULE_KEYS.flatMap((key) => {
    const label = ruleTag(rules, key);
    return label ? [{ key, label, message: highlights[key] }] : [];
  });
  const isLit = active.some(({ message }) => message);
  const isCollapsed = useDeviceSetting('rulesCollapsed') && active.length > 0;
  const isOpen = !isCollapsed || isLit;
  useSlidingRow(row, JSON.stringify([active, isOpen]));

  const Tag = onSelect ? 'button' : 'span';
  const opens = (rule?: RuleKey): object | undefined => onSelect && { type: 'button', onClick: () => onSelect(rule) };

  return (
    <section id="active-rules-bar" aria-label="House rules" className={clsx(isLit && 'has-highlight')}>
      <span aria-hidden className="eyebrow">
        House rules
      </span>
      <ul ref={row} aria-live="polite" hidden={!isOpen} tabIndex={onSelect ? undefined : 0}>
        {active.length === 0 && (
          <li>
            <Tag className="rule-tag standard" {...opens()}>
              Standard
            </Tag>
          </li>
        )}
        {active.map(({ key, label, message }) => (
          <li key={key}>
            <Tag data-rule={key} className={clsx('rule-tag', message && 'rule-highlighted')} {...opens(key)}>
              <span className="rule-label">{label}</span>
              {message && (
                <strong key={message} className="rule-message">
                  {message}
                </strong>
              )}
            </Tag>
          </li>
        ))}
        {children}
      </ul>
      {!isOpen && (
        <p className="flex-1 pl-4 text-sm text-ink-soft">
          {active.length} {active.length === 1 ? 'rule' : 'rules'} on
        </p>
      )}
      {active.length > 0 && (
        <IconButton
          size="sm"
          label={isCollapsed ? 'Expand the rules' : 'Collapse the rules'}
          aria-expanded={isOpen}
          onClick={() => changeDeviceSettings({ rulesCollapsed: !isCollapsed })}
        >
          {isCollapsed ? <ChevronsRight /> : <ChevronsLeft />}
        </IconButton>
      )}
    </section>
  );
}
