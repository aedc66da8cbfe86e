package org.sandtable.scenario.syntax;

import com.google.inject.Inject;
import com.google.inject.Injector;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.util.Diagnostician;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.linking.lazy.LazyLinkingResource;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.util.LazyStringInputStream;
import org.eclipse.xtext.validation.IDiagnosticConverter;
import org.eclipse.xtext.validation.Issue;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceText;

/** Has Xtext parse and validate a text, for either language. */
public final class FrontEnd {
    @Inject
    private Injector language;

    public LazyLinkingResource parse(SourceText source, URI name, ResourceSet neighbours) {
        var resource = language.getInstance(LazyLinkingResource.class);
        resource.setURI(name);
        neighbours.getResources().add(resource);
        try (var text = new LazyStringInputStream(source.text(), "UTF-8")) {
            resource.load(text, Map.of(XtextResource.OPTION_ENCODING, "UTF-8"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return resource;
    }

    /** Xtext's resource validator is not used: it logs a failure of our own checks, and calls the file valid. */
    public List<Problem> validate(SourceText source, LazyLinkingResource resource) {
        var issues = new ArrayList<Issue>();
        var converter = language.getInstance(IDiagnosticConverter.class);
        resource.resolveLazyCrossReferences(CancelIndicator.NullImpl);
        resource.getErrors().forEach(error -> converter.convertResourceDiagnostic(error, Severity.ERROR, issues::add));
        language.getInstance(Diagnostician.class)
                .validate(resource.getContents().get(0))
                .getChildren()
                .forEach(diagnostic -> converter.convertValidatorDiagnostic(diagnostic, issues::add));
        return issues.stream().map(issue -> problem(source, issue)).toList();
    }

    private static Problem problem(SourceText source, Issue issue) {
        var severity = issue.getSeverity() == Severity.ERROR
                ? org.sandtable.model.text.Severity.ERROR
                : org.sandtable.model.text.Severity.WARNING;
        return source.problem(issue.getOffset(), issue.getLength(), severity, issue.getCode(), issue.getMessage());
    }
}
