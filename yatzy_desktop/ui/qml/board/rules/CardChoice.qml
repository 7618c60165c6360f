import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import "../.."
import "../../controls"

T.AbstractButton {
    id: choice

    required property string explanation
    required property bool chosen
    property bool brief: false

    Layout.fillWidth: true
    implicitHeight: implicitContentHeight + 2 * verticalPadding
    horizontalPadding: Theme.gap
    verticalPadding: Theme.gapSmall
    hoverEnabled: true
    Accessible.role: Accessible.RadioButton
    Accessible.name: text
    Accessible.description: explanation
    Accessible.checkable: true
    Accessible.checked: chosen
    Keys.onReturnPressed: click()
    Keys.onEnterPressed: click()

    background: Well {
        color: choice.chosen ? Theme.tint : Theme.raised
        border.width: choice.chosen ? Theme.stroke : Theme.hairline
        lit: choice.chosen || choice.hovered
        ringed: choice.visualFocus
    }
    contentItem: ColumnLayout {
        spacing: 0

        RowLayout {
            Layout.fillHeight: false

            Paragraph {
                text: choice.text
                Accessible.ignored: true
                strong: true
                font.pixelSize: Theme.large
            }
            Icon {
                visible: choice.chosen && !choice.brief
                name: "circle-check"
                color: Theme.accent
            }
        }
        Paragraph {
            Layout.fillHeight: true
            visible: !choice.brief
            text: choice.explanation
            color: Theme.muted
            font.pixelSize: Theme.small
            Accessible.ignored: true
        }
    }
}
