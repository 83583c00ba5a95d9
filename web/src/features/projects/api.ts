import { queryOptions, useSuspenseQuery } from "@tanstack/react-query";
import { upsert } from "@/api/cache";
import { api, bodyOf } from "@/api/client";
import { keys } from "@/api/keys";
import { readAll } from "@/api/paging";
import type { Category, Member, Project } from "@/api/types";
import { at, inWorkspace } from "@/api/workspace";
import { useMembers } from "@/features/members/api";
import { oversees } from "@/features/members/roles";
import { localTimeZone } from "@/lib/time";

export const projectsQuery = queryOptions({
  queryKey: keys.projects,
  queryFn: () => readAll((query) => api.GET("/api/v1/w/{slug}/projects", { params: { path: inWorkspace(), query } })),
});

export function useProjects(): Project[] {
  return useSuspenseQuery(projectsQuery).data;
}

export function useProject(key: string): Project | undefined {
  return useProjects().find((project) => project.key === key.toUpperCase());
}

/** Those who can see a project and be given its cards, and those who could be added to it. */
export function useProjectMembers(project: Project): { inside: Member[]; outside: Member[] } {
  const members = useMembers().filter((member) => member.role !== "guest");
  const belongs = (member: Member) => oversees(member) || project.member_ids.includes(member.id);
  return { inside: members.filter(belongs), outside: members.filter((member) => !belongs(member)) };
}

const LAST_PROJECT = "deskmate.project";

/** The project whose board this browser showed last, or else the first. */
export function lastProjectOf(projects: Project[]): Project | undefined {
  return projects.find(({ id }) => id === localStorage.getItem(LAST_PROJECT)) ?? projects[0];
}

export function rememberProject({ id }: Project): void {
  localStorage.setItem(LAST_PROJECT, id);
}

export function createProject(project: { key: string; name: string }) {
  return store(api.POST("/api/v1/w/{slug}/projects", { ...at(), body: { ...project, time_zone: localTimeZone } }));
}

export function updateProject(key: string, body: { name?: string; time_zone?: string }) {
  return store(api.PATCH("/api/v1/w/{slug}/projects/{key}", { ...at({ key }), body }));
}

export function addProjectMember(key: string, member_id: string) {
  return store(api.PUT("/api/v1/w/{slug}/projects/{key}/members/{member_id}", at({ key, member_id })));
}

export function removeProjectMember(key: string, member_id: string) {
  return store(api.DELETE("/api/v1/w/{slug}/projects/{key}/members/{member_id}", at({ key, member_id })));
}

export function addColumn(key: string, body: { name: string; category: Category }) {
  return store(api.POST("/api/v1/w/{slug}/projects/{key}/columns", { ...at({ key }), body }));
}

export function updateColumn(key: string, id: string, body: { name?: string; position?: number }) {
  return store(api.PATCH("/api/v1/w/{slug}/projects/{key}/columns/{id}", { ...at({ key, id }), body }));
}

export function deleteColumn(key: string, id: string) {
  return store(api.DELETE("/api/v1/w/{slug}/projects/{key}/columns/{id}", at({ key, id })));
}

async function store(call: Promise<{ data?: Project }>): Promise<Project> {
  return upsert(keys.projects, await bodyOf(call));
}
