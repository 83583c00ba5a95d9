package input

import "time"

// Day reads a day such as 2027-03-14. Days are stored as that text, which sorts
// as they do and belongs to no time zone.
func (f *Form) Day(field, text string) time.Time {
	day, err := time.Parse(time.DateOnly, text)
	f.Require(err == nil && day.Year() >= 1900 && day.Year() < 3000, field, "%.40q is not a day. Write one such as 2027-03-14.", text)
	return day
}

// Monday returns the start of a moment's week, in its own zone.
func Monday(moment time.Time) time.Time {
	year, month, day := moment.Date()
	return time.Date(year, month, day-(int(moment.Weekday())+6)%7, 0, 0, 0, 0, moment.Location())
}
