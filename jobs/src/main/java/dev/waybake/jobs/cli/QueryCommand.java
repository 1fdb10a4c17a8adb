package dev.waybake.jobs.cli;

import dev.waybake.World;
import dev.waybake.map.Areas;
import dev.waybake.map.BadInputException;
import dev.waybake.map.UnreadableTablesException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Serves routes, edits and behaviours over standard input and output. */
@Command(
        name = "query",
        description = "Answer each request on standard input with one line of JSON.",
        footer = {
            "%nThe commonest requests; 'help' lists them all:",
            "  route X Y GX GY          block X Y         watched TX TY FX FY R",
            "  distance X Y GX GY       open X Y          flank X Y TX TY FX FY R",
            "  nearest X Y GX GY ...    cost X Y C        flee X Y BUDGET TX TY ...",
            "  range X Y BUDGET         terrain X Y NAME  evade X Y TX TY ...",
            "  cell X Y                 link X Y X Y C    chase X Y TX TY RANGE",
            "  unit X Y                 unlink X Y X Y    weave X Y GX GY",
            "  send UNIT GX GY          revert X Y        wander X Y BUDGET SEED",
            "  step                     undo              profile NAME, npc ID, npc -",
            "  fence X Y SIDE           unfence X Y SIDE  deny NAME, allow NAME",
            "%nWrite a cell of an area as AREA:X Y."
        })
final class QueryCommand implements Callable<Integer> {
    private final InputStream in;
    private final OutputStream out;

    @Mixin
    WorldOptions source;

    QueryCommand(InputStream in, OutputStream out) {
        this.in = in;
        this.out = new BufferedOutputStream(out, 1 << 16);
    }

    @Override
    public Integer call() throws IOException {
        World world = source.open();
        Conversation conversation =
                new Conversation(world, source.profile(world).name(), source.path);
        Requests requests = new Requests(in, out);
        try {
            while (answerNext(requests, conversation)) {
                // Each round has answered one request.
            }
        } finally {
            out.flush();
        }
        return Main.OK;
    }

    private boolean answerNext(Requests requests, Conversation conversation) throws IOException {
        Answer answer;
        try {
            String request = requests.next();
            if (request == null) {
                return false;
            }
            answer = conversation.answer(request);
        } catch (UnreadableTablesException e) {
            // No later request can be trusted to have an answer, so the command ends.
            write(refusal(e));
            throw e;
        } catch (BadInputException e) {
            answer = refusal(e);
        }
        write(answer);
        return true;
    }

    private static Answer refusal(BadInputException cause) {
        return new Answer(Areas.NONE).status("error").text("message", String.valueOf(cause.getMessage()));
    }

    private void write(Answer answer) throws IOException {
        out.write(answer.line().getBytes(StandardCharsets.UTF_8));
    }
}
