import { expect, test } from "./support/fixtures";
import { inspector, looks } from "./support/inspector";
import { button, fill, tile } from "./support/screen";
import { SETUP_TOKEN } from "./support/server";
import { BOARD, Workspace } from "./support/workspace";

const DESCRIPTION = `The address field is empty again after a failed sign-up. It should keep what was typed.

- [x] Reproduce with a short password
- [ ] Keep the value in \`SignUpForm\`

Related to WEB-3. @tom knows this code.`;

const SUMMARY = `The form now keeps the address after an error.

- The field was reset along with the password in \`onError\`
- **Still to check:** the invitation form shares that handler`;

for (const [look, options] of Object.entries(looks)) {
  test.describe(look, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    test("the way in and the settings are accessible", async ({ page, model, otherPage }) => {
      const { check, visit } = inspector(page, look);
      const workspace = new Workspace(page.request);
      await visit("setup", `/setup#token=${SETUP_TOKEN}`, "Create workspace");
      await workspace.setUp();
      await visit("sign-in", "/sign-in", "Welcome back");
      const invite = await workspace.call("POST", "invites", { email: "lee@example.com", role: "member" });
      await visit("invite", `/invite#token=${invite.token}`, "Join Acme");
      await visit("welcome", "/w/acme/welcome", "Try the sample project");

      await page.getByRole("button", { name: "Use a provider key" }).click();
      await fill(page, { Name: "Ada" });
      await page.getByLabel("Persona").selectOption({ label: "Engineer" });
      await check("add-agent-teammate", "Accountable person");
      await button(page, "Continue").click();
      await page.getByLabel("Provider").selectOption("anthropic");
      await check("add-agent-model", "Check key");

      const agent = await workspace.addAgent(model);
      await workspace.addPerson(otherPage.request, "member");
      await visit("empty-board", BOARD, "Add the first card");
      await visit("members", "/w/acme/settings/members", "lee@example.com");
      await visit("providers", "/w/acme/settings/providers", "Anthropic");
      await visit("tokens", "/w/acme/settings/tokens", "no tokens yet");
      await visit("profile", "/w/acme/settings/profile", "Save profile");
      await visit("roles", "/w/acme/settings/roles", "Create cards");
      await visit("audit-log", "/w/acme/settings/audit-log", "invited lee@example.com");
      await visit("instance", "/w/acme/settings/instance", "tom@example.com");
      await visit("reset-password", "/reset-password#token=x", "Choose a new password");
      await visit("empty-inbox", "/w/acme/inbox", "Nothing needs you");
      await visit("project-settings", `${BOARD}/settings`, "New column");
      await visit("agent-settings", `/w/acme/agents/${agent.id}?tab=settings`, "Replace key");
    });

    test("the screens of daily work are accessible", async ({ page, workspace, model, otherPage }) => {
      const { check, visit } = inspector(page, look);
      const agent = await workspace.addAgent(model);
      await workspace.addPerson(otherPage.request, "member");
      const tom = new Workspace(otherPage.request);
      const [maya, other] = [await workspace.call("GET", "me"), await tom.call("GET", "me")];
      const sprint = await workspace.call("POST", "projects/WEB/sprints", {
        name: "Launch week",
        starts_on: "2027-03-01",
        ends_on: "2027-03-12",
      });
      await workspace.addCards(
        { title: "Sign-up form forgets the address after an error", priority: "urgent", description: DESCRIPTION },
        {
          title: "Write the launch announcement",
          priority: "medium",
          assignee_id: maya.id,
          add_labels: ["Launch", "Blog"],
          due_on: "2020-03-05",
          estimate: 3,
          sprint_id: sprint.id,
          add_blockers: ["WEB-1"],
        },
        { title: "Check the pricing page on small screens", priority: "low" },
        { title: "Offer yearly billing", column: "backlog" },
        {
          title: "Redraw the onboarding illustrations",
          column: "in_progress",
          priority: "high",
          assignee_id: other.id,
        },
        { title: "Move the docs to the new domain", column: "review", assignee_id: maya.id },
        "An old idea",
      );
      await workspace.call("PATCH", "cards/WEB-7", { archived: true });
      await tom.call("POST", "cards/WEB-1/comments", { body: "Three people hit this today, @maya." });
      await workspace.call("PATCH", "cards/WEB-1", { assignee_id: agent.id });
      (await model.nextTurn())
        .say("I will start with how the form handles errors.")
        .useTool("update_card", { ref: "WEB-1", column: "in_progress" });
      const second = await model.nextTurn();

      await visit("board", BOARD, "Ada is working on this");
      await button(tile(page, "WEB-2"), "Move WEB-2").click();
      await check("move-menu", "Archive");
      await visit("card-live", "/w/acme/cards/WEB-1", "Moved WEB-1 to In progress");

      second.useTool("update_card", { ref: "WEB-1", column: "review" });
      (await model.nextTurn()).finish(SUMMARY);
      await expect(page.getByText("Completed")).toBeVisible();
      await page.getByRole("button", { name: /^Assignee: Ada AI/ }).click();
      await check("assignee-picker", "No one");
      await visit("card-page", "/w/acme/cards/WEB-1?view=page", "Still to check");

      await page.getByRole("link", { name: "Open run" }).click();
      await page.getByRole("button", { name: "Moved WEB-1 to Review" }).click();
      await check("run", "Request");
      await visit("agent-runs", `/w/acme/agents/${agent.id}`, "Completed");
      await visit("archive", `${BOARD}/archive`, "An old idea");
      await workspace.call("PATCH", "cards/WEB-5", { column: "done", sprint_id: sprint.id });
      await workspace.call("POST", "cards/WEB-2/time", { day: "2027-03-02", minutes: 130, note: "First draft" });
      await visit("card-plan", "/w/acme/cards/WEB-2", "People 2h 10m");
      await button(page, "Labels, dates and links").click();
      await check("plan-dialog", "Estimate in points");
      await visit("list", `${BOARD}/list`, "6 cards");
      await visit("sprints", `${BOARD}/sprints`, "1 of 2 cards done");
      await visit("report", `${BOARD}/report`, "Workload");
      await visit("my-cards", "/w/acme/my-cards", "Request changes");
      await visit("time", "/w/acme/time?week=2027-03-01", "First draft");
      await workspace.call("POST", "calendar/events", {
        title: "Launch review",
        all_day: false,
        starts_at: "2020-03-05T12:00:00Z",
        ends_at: "2020-03-05T13:00:00Z",
      });
      await visit("calendar", "/w/acme/calendar?day=2020-03-05", "Daily note");
      await visit("inbox", "/w/acme/inbox", "asks for your review");
      await page.keyboard.press("/");
      await page.getByRole("combobox").fill("form");
      await check("palette", "keeps the address");
      await visit("projects", "/w/acme/projects", "6 cards");
      await page.keyboard.press("?");
      await check("shortcuts", "Next card");
    });
  });
}
