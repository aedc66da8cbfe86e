package org.sandtable.lab;

import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import org.sandtable.compiler.run.Fault;
import org.sandtable.games.Match;
import org.sandtable.lab.survey.Survey;

/**
 * How one game went.
 *
 * @param turns in which turn it ended
 * @param fault what stopped it early, which leaves it undecided
 * @param thinking emulated seconds for each side's turn; none on the JVM
 * @param log its events as JSON Lines, if they were asked for
 * @param survey what happened in it, if that was asked for
 */
public record PlayedGame(
        long seed,
        Match.Outcome outcome,
        int turns,
        Optional<Fault> fault,
        DoubleSummaryStatistics thinking,
        String log,
        Optional<Survey> survey) {}
