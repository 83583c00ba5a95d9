import { useQuery } from "@tanstack/react-query";
import { Failure } from "@/ui/states";
import { ApprovalView } from "./ApprovalView";
import { QuestionView } from "./QuestionView";
import { approvalsQuery, questionsQuery } from "./waits";

/** What a waiting run needs of the viewer, if anything. `inPlace` is set where the run was asked. */
export default function Asking({ runId, inPlace = false }: { runId: string; inPlace?: boolean }) {
  const approvals = useQuery(approvalsQuery);
  const questions = useQuery(questionsQuery);
  const approval = approvals.data?.find(({ run_id }) => run_id === runId);
  const question = questions.data?.find(({ run_id }) => run_id === runId);
  const failed = [approvals, questions].find(({ isError }) => isError);

  if (approval) return <ApprovalView key={approval.id} approval={approval} />;
  if (question) return <QuestionView key={question.id} question={question} isPosted={inPlace && !question.private} />;
  return failed && <Failure error={failed.error} onRetry={failed.refetch} />;
}
