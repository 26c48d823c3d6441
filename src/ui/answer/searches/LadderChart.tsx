import type { ReactNode } from 'react';
import { CartesianGrid, type DotItemDotProps, Line, LineChart, XAxis, YAxis } from 'recharts';
import { lacksReserve, type Safety } from '../../../core/safety.ts';
import type { Offer } from '../../../planner/planner.ts';
import { formatChance, formatNumber, formatPercent } from '../../../i18n/format.ts';
import { t } from '../../../i18n/all-words.ts';
import { conditionText } from '../../wording/standing-text.ts';
import { AXIS } from '../chart-parts.tsx';

interface Datum {
  cost: number;
  chance: number;
  /** A function, since Recharts freezes and walks all the data that it is given. */
  offer: () => Offer;
}

function offerText(offer: Offer, safety: Safety): string {
  const { cost, odds, condition } = offer;
  const goal = odds.verdict === 'sure-win' ? 'sure' : 'chance';
  const text = t(cost === 0 ? `ladder.free.${goal}` : `ladder.${goal}`, { cost, chance: formatChance(odds) });
  const doubts = [lacksReserve(odds, safety) && t('ladder.noReserve'), condition && conditionText(condition)];
  return [text, ...doubts.filter(Boolean)].join(', ');
}

/** Nobody pays for a chance under 1%. */
const isWorthAChip = ({ odds }: Offer): boolean => 100 * odds.winningRolls >= odds.rolls;

/** Cost against the best chance that it buys. The buttons do what the points do, for keys and fingers. */
export function LadderChart({
  ladder,
  safety,
  onPick,
}: {
  ladder: readonly Offer[];
  safety: Safety;
  onPick: (offer: Offer) => void;
}): ReactNode {
  const data = ladder.map((offer): Datum => ({
    cost: offer.cost,
    chance: offer.odds.winningRolls / offer.odds.rolls,
    offer: () => offer,
  }));
  // Recharts draws its old points once more after the data has changed, so a point carries its own offer.
  const point = ({ cx, cy, payload }: DotItemDotProps): ReactNode => {
    const offer = (payload as Datum).offer();
    return (
      <circle className="point" cx={cx} cy={cy} r={5} onClick={() => onPick(offer)}>
        <title>{offerText(offer, safety)}</title>
      </circle>
    );
  };
  return (
    <figure>
      <figcaption>{t('ladder')}</figcaption>
      <LineChart
        responsive
        height={130}
        data={data}
        margin={{ top: 8, right: 14, bottom: 0, left: 0 }}
        accessibilityLayer={false}
      >
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis
          {...AXIS}
          height={20}
          interval="preserveStartEnd"
          type="number"
          dataKey="cost"
          domain={['dataMin', 'dataMax']}
          ticks={data.map(({ cost }) => cost)}
          padding={{ left: 16 }}
          tickFormatter={(cost: number) => formatNumber(cost, 2)}
        />
        <YAxis
          {...AXIS}
          width={46}
          domain={[0, 1]}
          ticks={[0, 0.5, 1]}
          tickFormatter={(chance: number) => formatPercent(chance)}
        />
        <Line
          type="stepAfter"
          dataKey="chance"
          stroke="var(--accent)"
          strokeWidth={2}
          isAnimationActive={false}
          activeDot={false}
          dot={point}
        />
      </LineChart>
      <div className="chips">
        {ladder.filter(isWorthAChip).map((offer) => (
          <button key={offer.cost} type="button" className="chip" onClick={() => onPick(offer)}>
            {offerText(offer, safety)}
          </button>
        ))}
      </div>
    </figure>
  );
}
