import { useMutation } from "@tanstack/react-query";
import type { Question } from "@/api/types";
import { Markdown } from "@/features/markdown/Markdown";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Form, FormError, SubmitButton } from "@/ui/Form";
import { toastError } from "@/ui/toast";
import { OnlyYou } from "./OnlyYou";
import { answerQuestion } from "./waits";

/** With `isPosted`, the question's words stand just above, and only the ways to answer are shown. */
export function QuestionView({ question, isPosted }: { question: Question; isPosted: boolean }) {
  const answer = (text: string) => answerQuestion(question.id, text);
  const choosing = useMutation({ mutationFn: answer, onError: toastError });
  const choices = [...new Set(question.choices)];

  return (
    <section
      aria-label="Question"
      className="grid max-w-reading grid-cols-1 gap-3 rounded-card border border-attention/40 bg-card p-3"
    >
      {question.private && <OnlyYou>Only you see this question. An answer given here is not posted.</OnlyYou>}
      {!isPosted && <Markdown text={question.text} />}
      <div className="flex flex-wrap gap-2 empty:hidden max-md:*:grow">
        {choices.map((choice) => (
          <Button
            key={choice}
            className="h-auto! min-h-control max-w-full py-0.5 whitespace-normal! wrap-anywhere"
            busy={choosing.isPending && choosing.variables === choice}
            onClick={() => choosing.isPending || choosing.mutate(choice)}
          >
            {choice}
          </Button>
        ))}
      </div>
      <Form onSubmit={(values) => answer(values("answer"))} className="grid grid-cols-[1fr_auto] items-end gap-2">
        <TextField name="answer" label={choices.length > 0 ? "Or in your own words" : "Your answer"} required />
        <SubmitButton>Answer</SubmitButton>
        <div className="col-span-full empty:hidden">
          <FormError />
        </div>
      </Form>
    </section>
  );
}
