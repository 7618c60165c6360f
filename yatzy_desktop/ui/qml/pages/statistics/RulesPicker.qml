import QtQuick

WidePicker {
    required property var view

    objectName: "rulesPicker"
    name: qsTr("Rules")
    choices: view.state.rules.choices
    value: view.state.rules.value
    onPicked: value => view.chooseRules(value)
}
