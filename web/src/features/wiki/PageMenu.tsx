import { useNavigate } from "@tanstack/react-router";
import copy from "copy-to-clipboard";
import { Download, Ellipsis, FilePen, FolderInput, History, Link2, Trash2 } from "lucide-react";
import { hrefOf, inWorkspace } from "@/api/workspace";
import { useMe } from "@/features/members/api";
import { Button } from "@/ui/Button";
import { Menu, MenuItem, MenuSection } from "@/ui/Menu";
import { toast, toastError, toastWithUndo } from "@/ui/toast";
import { changePage, type WikiPage } from "./api";
import { startMovingPage } from "./dialogs";

export function PageMenu({ page }: { page: WikiPage }) {
  const { id } = page;
  const navigate = useNavigate();
  const isGuest = useMe().role === "guest";

  async function trash() {
    await changePage(id, { trashed: true });
    toastWithUndo("Moved to the trash", () => changePage(id, { trashed: false }).catch(toastError));
    await navigate({ to: "/w/$slug/pages", params: inWorkspace() });
  }
  const trigger = (
    <Button variant="ghost" size="icon" aria-label="Page actions">
      <Ellipsis />
    </Button>
  );

  return (
    <Menu trigger={trigger} align="end">
      <MenuItem icon={<Link2 />} onClick={() => copyLink(page)}>
        Copy link
      </MenuItem>
      {!isGuest && (
        <MenuItem
          icon={<History />}
          onClick={() => navigate({ to: "/w/$slug/pages/$id/history", params: inWorkspace({ id }) })}
        >
          History
        </MenuItem>
      )}
      {page.body && (
        <MenuItem icon={<Download />} onClick={() => download(page)}>
          Download as Markdown
        </MenuItem>
      )}
      {page.can_edit && (
        <MenuItem icon={<FolderInput />} onClick={() => startMovingPage(page)}>
          Move to a folder…
        </MenuItem>
      )}
      {page.can_manage && !page.trashed && (
        <MenuSection>
          {page.published && (
            <MenuItem icon={<FilePen />} onClick={() => changePage(id, { published: false }).catch(toastError)}>
              Turn back into a draft
            </MenuItem>
          )}
          <MenuItem icon={<Trash2 />} onClick={() => trash().catch(toastError)}>
            Move to the trash
          </MenuItem>
        </MenuSection>
      )}
    </Menu>
  );
}

async function copyLink({ id }: WikiPage): Promise<void> {
  if (await copy(location.origin + hrefOf(`pages/${id}`))) toast("Link copied");
}

function download({ title, body }: WikiPage): void {
  const href = URL.createObjectURL(new Blob([body], { type: "text/markdown" }));
  Object.assign(document.createElement("a"), { href, download: `${title}.md` }).click();
  URL.revokeObjectURL(href);
}
