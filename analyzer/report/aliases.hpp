#pragma once

#include <QRegularExpression>

#include "analyzer/study/study.hpp"

namespace footfall::report {

/// Stands "Tester 1", "Tester 2" and so on in for people's names. Made with no study, it changes nothing.
class Aliases {
public:
    Aliases() = default;
    explicit Aliases(const study::Study& study);

    [[nodiscard]] study::Study hide(const study::Study& study) const;
    /// So that it picks the same from the hidden study.
    [[nodiscard]] study::View hide(study::View view) const;
    /// For what people typed: each whole word that is a name, in any letter case.
    [[nodiscard]] std::string hide(const std::string& text) const;

private:
    void hide_in(study::Filter& filter) const;

    std::map<std::string, std::string> aliases_;  ///< By each name that a tester has had.
    std::map<QString, QString> by_word_;
    QRegularExpression words_;
};

}  // namespace footfall::report
