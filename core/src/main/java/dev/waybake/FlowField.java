package dev.waybake;

/**
 * The cost and the next step, at every cell, toward the nearest of some goals. Keep it, and read it each frame: it is
 * filled as far as it is read, and after an edit only the cells whose cost changes are filled again. It follows its
 * navigator's edits and profile, belongs to that navigator's thread, and allocates nothing once warm.
 */
public final class FlowField {
    private final Navigator nav;
    private final SharedGoals goals;
    private final StepCache steps = new StepCache();

    /** A field with no goals yet. */
    public FlowField(Navigator nav) {
        this.nav = nav;
        goals = new SharedGoals(nav, true);
    }

    /** Sets the goals; the list is copied. Those that are walls count once an edit opens them. */
    public FlowField goals(Cells cells) {
        if (goals.aim(cells, 0)) {
            steps.forget();
        }
        return this;
    }

    /** The cost of a cheapest route from a cell to any goal; infinite when there is none. */
    public double cost(int x, int y) {
        return goals.distance(x, y, null);
    }

    /** Writes the first move of that route. An NPC on a goal stays where it is. */
    public Status nextStep(int x, int y, NextStep out) {
        if (nav.map().contains(x, y) && steps.recall(nav, nav.cell(x, y), x, y, out)) {
            return Status.FOUND;
        }
        Status status = goals.nextStep(x, y, null, out);
        if (status == Status.FOUND && out.leg() == Leg.WALK) {
            steps.keep(nav, nav.cell(x, y), out.x() - x, out.y() - y, out.cost());
        }
        return status;
    }

    /** Writes that route, which is the one that following {@link #nextStep} walks. */
    public Status route(int x, int y, Route out) {
        return goals.route(x, y, null, out);
    }
}
