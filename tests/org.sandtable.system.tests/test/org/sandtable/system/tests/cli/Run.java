package org.sandtable.system.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import org.sandtable.cli.Main;

/** One use of the command line. */
public record Run(int status, String out, String err) {
    public static Run sandtable(Object... arguments) {
        return withInput("", arguments);
    }

    public static Run withInput(String input, Object... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        String[] words = Arrays.stream(arguments).map(Object::toString).toArray(String[]::new);
        return new Run(
                Main.run(new StringReader(input), new PrintWriter(out, true), new PrintWriter(err, true), words),
                out.toString(),
                err.toString());
    }

    public static Path newScenario(String game, Path folder) {
        sandtable("new", game, folder).succeeds();
        return folder;
    }

    public Run succeeds() {
        assertThat(status).as(err).isZero();
        return this;
    }

    Run blamesTheInput(String... messageParts) {
        assertThat(status).as(err).isEqualTo(1);
        assertThat(err)
                .contains(messageParts)
                .containsPattern("^.+:\\d+:\\d+: ")
                .doesNotContain("Exception", "\tat ");
        return this;
    }

    JsonObject json() {
        return JsonParser.parseString(out).getAsJsonObject();
    }

    int count(String field) {
        return json().get(field).getAsInt();
    }
}
