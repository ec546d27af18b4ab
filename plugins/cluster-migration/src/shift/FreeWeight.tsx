import { Button, TextField } from '@backstage/ui';
import { RiErrorWarningFill } from '@remixicon/react';
import { type FormEvent, useId, useState } from 'react';
import { Status } from '../common/Status';
import { useT } from '../translation';
import { parseWeight } from './parseWeight';
import styles from './ShiftControls.module.css';

/** A field for a weight that is not one of the steps. */
export function FreeWeight({
  onChoose,
}: {
  onChoose: (weight: number) => void;
}) {
  const t = useT();
  const errorId = useId();
  const [input, setInput] = useState('');
  const [isInvalid, setInvalid] = useState(false);

  function submit(event: FormEvent) {
    event.preventDefault();
    const weight = parseWeight(input);
    setInvalid(weight === undefined);
    if (weight !== undefined) {
      onChoose(weight);
    }
  }

  return (
    <form className={styles.free} onSubmit={submit}>
      <TextField
        className={styles.field}
        aria-label={t('shift.free.label')}
        aria-describedby={isInvalid ? errorId : undefined}
        placeholder={t('shift.free.placeholder')}
        inputMode="numeric"
        autoComplete="off"
        validationBehavior="aria"
        isInvalid={isInvalid}
        value={input}
        onChange={value => {
          setInput(value);
          setInvalid(false);
        }}
      />
      <Button type="submit" variant="secondary">
        {t('shift.free.submit')}
      </Button>
      {isInvalid && (
        <span id={errorId} role="alert" className={styles.error}>
          <Status tone="bad" icon={RiErrorWarningFill}>
            {t('shift.free.invalid')}
          </Status>
        </span>
      )}
    </form>
  );
}
