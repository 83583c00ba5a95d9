import { useQuery } from "@tanstack/react-query";
import { api, bodyOf } from "@/api/client";

export function useSendsEmail(): boolean {
  const instance = useQuery({ queryKey: ["sends-email"], queryFn: () => bodyOf(api.GET("/api/v1/instance")) });
  return instance.data?.sends_email ?? false;
}
