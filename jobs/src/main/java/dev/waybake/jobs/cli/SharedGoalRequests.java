package dev.waybake.jobs.cli;

import dev.waybake.Cells;
import dev.waybake.Crowd;
import dev.waybake.FlowField;
import dev.waybake.NextStep;
import dev.waybake.Status;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The requests of {@code query} for many NPCs with the same goals. Each profile has one crowd and one flow field. */
final class SharedGoalRequests {
    private final Session session;
    private final NextStep step = new NextStep();
    private final Map<String, Crowd> crowds = new HashMap<>();
    private final Map<String, FlowField> fields = new HashMap<>();

    SharedGoalRequests(Session session) {
        this.session = session;
    }

    List<Verb> verbs() {
        return List.of(
                new Verb("crowd RANGE TX TY [TX TY ...] [sight=true]", r -> session.done(() -> aimCrowd(r))),
                new Verb("crowd-next X Y", r -> session.answer.step(crowdStep(r), step)),
                new Verb("crowd-route X Y", r -> session.routed(crowdRoute(r))),
                new Verb("field GX GY [GX GY ...]", r -> session.done(() -> aimField(r.cells(0)))),
                new Verb(
                        "field-next X Y",
                        r -> session.answer.step(
                                aimed(fields, "field", r).nextStep(r.integer(0), r.integer(1), step), step)),
                new Verb(
                        "field-route X Y",
                        r -> session.routed(
                                aimed(fields, "field", r).route(r.integer(0), r.integer(1), session.route))));
    }

    private void aimCrowd(Request request) {
        Cells targets = request.cells(1);
        boolean sight = request.flag("sight");
        if (sight && targets.size() > 1) {
            throw request.refusal("Sight goes with only one target");
        }
        Session.Guide guide = session.guide();
        Crowd crowd =
                crowds.containsKey(guide.profile()) ? aimed(crowds, "crowd", request) : new Crowd(guide.navigator());
        if (sight) {
            crowd.targetInSight(targets.x(0), targets.y(0), request.number(0));
        } else if (targets.size() == 1) {
            crowd.target(targets.x(0), targets.y(0), request.number(0));
        } else {
            crowd.targets(targets, request.number(0));
        }
        crowds.put(guide.profile(), crowd);
    }

    private void aimField(Cells goals) {
        Session.Guide guide = session.guide();
        fields.computeIfAbsent(guide.profile(), profile -> new FlowField(guide.navigator()))
                .goals(goals);
    }

    private Status crowdStep(Request r) {
        Crowd crowd = aimed(crowds, "crowd", r);
        return crowd.nextStep(r.integer(0), r.integer(1), session.blockers, step);
    }

    private Status crowdRoute(Request r) {
        Crowd crowd = aimed(crowds, "crowd", r);
        return crowd.route(r.integer(0), r.integer(1), session.blockers, session.route);
    }

    private <T> T aimed(Map<String, T> byProfile, String word, Request request) {
        T aimed = byProfile.get(session.guide().profile());
        if (aimed == null) {
            throw request.refusal("This profile's " + word + " has no goal, so send '" + word + "' first");
        }
        return aimed;
    }
}
