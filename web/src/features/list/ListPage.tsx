import { useSearch } from "@tanstack/react-router";
import { useNarrowedBoard } from "@/features/board/useNarrowedBoard";
import { type ListSearch, sorts } from "@/features/planning/filter";
import { ProjectBar, useShow } from "@/features/planning/ProjectBar";
import { ProjectFrame } from "@/features/planning/ProjectFrame";
import { Options, Select } from "@/ui/Field";
import { GroupedCards, type ListProps } from "./GroupedCards";
import { useColumnGroups, useFoundGroup, usePriorityGroups } from "./groups";

export function ListPage() {
  const search = useSearch({ from: "/w/$slug/projects/$key/list" });
  useNarrowedBoard(search);
  const Cards = !search.sort ? ByColumn : search.sort === "priority" ? ByPriority : Ungrouped;
  return (
    <ProjectFrame>
      {(project) => (
        <>
          <ProjectBar project={project} layout="list" search={search}>
            <OrderSelect project={project} search={search} />
          </ProjectBar>
          <Cards key={JSON.stringify(search)} project={project} search={search} />
        </>
      )}
    </ProjectFrame>
  );
}

function OrderSelect({ project, search }: ListProps) {
  const show = useShow(project);
  return (
    <Select
      aria-label="Order"
      className="w-34 shrink-0 *:min-h-control"
      value={search.sort ?? ""}
      onChange={({ target }) => show("list", { ...search, sort: (target.value || undefined) as ListSearch["sort"] })}
    >
      <Options labels={{ "": "Board order", ...sorts }} />
    </Select>
  );
}

function ByColumn(props: ListProps) {
  return <GroupedCards {...props} groups={useColumnGroups(props.project)} />;
}

function ByPriority(props: ListProps) {
  return <GroupedCards {...props} groups={usePriorityGroups({ ...props.search, project: props.project.key })} />;
}

function Ungrouped(props: ListProps) {
  return <GroupedCards {...props} groups={[useFoundGroup({ ...props.search, project: props.project.key })]} />;
}
