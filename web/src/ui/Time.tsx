import { useEffect, useState } from "react";
import { formatAgo, formatElapsed } from "@/lib/time";

export function TimeAgo({ time }: { time: string }) {
  const now = useNow(30_000);
  return (
    <time dateTime={time} title={new Date(time).toLocaleString()}>
      {formatAgo(time, now)}
    </time>
  );
}

export function Elapsed({ since }: { since: string }) {
  const now = useNow(1000);
  return <span className="whitespace-nowrap tabular-nums">{formatElapsed(now - Date.parse(since))}</span>;
}

function useNow(interval: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), interval);
    return () => clearInterval(timer);
  }, [interval]);
  return now;
}
