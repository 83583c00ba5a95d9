/** A person and an agent at one desk. */
export function Logo({ className }: { className?: string }) {
  return (
    <svg viewBox="0 0 32 32" className={className} aria-hidden="true">
      <rect width="32" height="32" rx="8" className="fill-[light-dark(#1c1b19,#34332f)]" />
      <circle cx="10.5" cy="13.5" r="4.5" fill="#fcfcfb" />
      <rect x="17" y="9" width="9" height="9" rx="2.5" fill="#4fcfc2" />
      <rect x="6" y="20.5" width="20" height="2.5" rx="1.25" fill="#fcfcfb" />
    </svg>
  );
}
